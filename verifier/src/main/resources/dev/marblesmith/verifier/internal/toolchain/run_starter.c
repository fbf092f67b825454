/* Does the work of setsid, prlimit and GNU time in one process:
 *
 *   run_starter USAGE_FILE [--LIMIT=VALUE]... -- COMMAND...
 *
 * The limits are written as for prlimit. The file and the exit code are those of `time -f "%U %S %M %x"`. */
#define _DEFAULT_SOURCE
#define _FILE_OFFSET_BITS 64
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OWN_FAULT = 125, NOT_STARTED = 127 };

static const struct {
  const char* flag;
  int resource;
} LIMITS[] = {{"--as=", RLIMIT_AS},      {"--core=", RLIMIT_CORE},   {"--cpu=", RLIMIT_CPU},
              {"--data=", RLIMIT_DATA},  {"--fsize=", RLIMIT_FSIZE}, {"--nofile=", RLIMIT_NOFILE},
              {"--stack=", RLIMIT_STACK}};

static void fail(const char* what, int status) {
  perror(what);
  _exit(status);
}

static void set_limit(const char* word) {
  for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++) {
    size_t length = strlen(LIMITS[i].flag);
    if (strncmp(word, LIMITS[i].flag, length) == 0) {
      const char* text = word + length;
      rlim_t value = strcmp(text, "unlimited") == 0 ? RLIM_INFINITY : strtoull(text, NULL, 10);
      struct rlimit both = {value, value};
      if (setrlimit(LIMITS[i].resource, &both) == 0) return;
    }
  }
  fail(word, OWN_FAULT);
}

int main(int count, char** words) {
  int next = 2;
  if (setsid() < 0) fail("setsid", OWN_FAULT);
  while (next < count && strcmp(words[next], "--") != 0) set_limit(words[next++]);
  char** command = words + next + 1;

  /* The file is opened first, since the command may remove its folder. It closes when the command starts. */
  FILE* report = fopen(words[1], "we");
  if (!report) fail(words[1], OWN_FAULT);
  pid_t child = vfork();
  if (child == 0) {
    execvp(command[0], command);
    fail(command[0], NOT_STARTED);
  }
  int status;
  struct rusage used;
  if (child < 0 || wait4(child, &status, 0, &used) < 0) fail(command[0], OWN_FAULT);

  int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  fprintf(report, "%ld.%02ld %ld.%02ld %ld %d\n", (long)used.ru_utime.tv_sec, (long)used.ru_utime.tv_usec / 10000,
          (long)used.ru_stime.tv_sec, (long)used.ru_stime.tv_usec / 10000, used.ru_maxrss, code);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : code;
}
