# shellcheck shell=sh disable=SC2154
# Starts Java on "$jar" with the caller's arguments. Both launchers end here. "$cache" is a folder for start-up data.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
found=$(command -v "$java") || {
  echo "marblesmith: cannot find $java; install Java 17 or later, or set JAVA_HOME" >&2
  exit 4
}

# Java reads file names and arguments in the locale's encoding, which under LANG=C loses all Korean.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
  *[Uu][Tt][Ff]*) [ -z "$(locale 2>&1 >/dev/null)" ] || export LC_ALL=C.UTF-8 ;;
esac

terminals=
for stream in 0 1 2; do
  if [ -t "$stream" ]; then terminals=$terminals$stream; fi
done

# An archive of the loaded classes halves a short command's time. It belongs to one jar and one Java, and is made on
# first use. If that fails, an empty file stays in its place, which Java passes over.
key=$(printf %s "$found$jar" | cksum)
classes=$cache/${key%% *}.jsa
# shellcheck disable=SC3013
if [ ! -e "$classes" ] || [ "$jar" -nt "$classes" ] || [ "$found" -nt "$classes" ]; then
  if mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
    "$java" -XX:+UseSerialGC -XX:ArchiveClassesAtExit="$classes.$$" -cp "$jar" dev.marblesmith.cli.build.ClassArchiveWarmup "$cache" \
      </dev/null >/dev/null 2>&1
    touch "$classes.$$" && mv -f "$classes.$$" "$classes"
  fi
fi

# The optimising compiler pays only in long searches and streams. It would double the time that a suite takes.
# Where it has much code to compile, less inlining halves its work, and leaves that share of a core to the search.
case ${1:-} in
  build | generate | select | solve | verify) compiler='-XX:InlineSmallCode=600 -XX:FreqInlineSize=100' ;;
  stats | census | records) compiler=-XX:+TieredCompilation ;;
  *) compiler=-XX:TieredStopAtLevel=1 ;;
esac

# Judging keeps little, and makes much garbage. A heap that starts small is swept before it grows, so that a class of
# any size takes the same memory. Code that runs once for each case is not worth compiling, at the program's expense.
case ${1:-} in
  judge | stress) judging='-XX:InitialRAMPercentage=0 -XX:NewSize=8m -XX:CompileThresholdScaling=4' ;;
  *) judging= ;;
esac

# shellcheck disable=SC2086
exec "$java" $compiler $judging -Xlog:disable -Xshare:auto -XX:SharedArchiveFile="$classes" -XX:-UsePerfData -XX:+UseSerialGC \
  -Dmarblesmith.terminals="$terminals" ${MARBLESMITH_OPTS:-} -cp "$jar" dev.marblesmith.cli.Main "$@"
