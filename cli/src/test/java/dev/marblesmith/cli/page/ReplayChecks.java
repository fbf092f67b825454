package dev.marblesmith.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.cli.Cli;
import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Position;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.formats.picture.ReportPage;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Message;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Pages replay paths, list cases, and keep other people's text as text. */
interface ReplayChecks extends PageChecks {
    @Tag("sweep")
    @Test
    default void keysAndButtonsStepThroughTheEnginesFrames() {
        open(DEEP.toText(), 0, "show -o");
        List<Replay.Frame> frames =
                Replay.of(DEEP, Solver.solve(DEEP).path().orElseThrow()).frames();
        for (Replay.Frame frame : frames.subList(0, 8)) {
            browser().press(Keys.RIGHT);
            assertThat(List.of(
                            browser().seen("optimal", "red").get(0),
                            browser().seen("optimal", "blue").get(0)))
                    .containsExactly(frame.red(), frame.blue());
        }
        browser().press(Keys.END);
        browser().press(Keys.RIGHT);
        assertThat(browser().texts(".counter")).containsExactly("113 / 113");
        assertThat(browser().seen("optimal", "red").get(0)).isEqualTo(DEEP.hole());
        browser().click("button.back");
        browser().press(Keys.LEFT);
        assertThat(browser().seen("optimal", "blue").get(0))
                .isEqualTo(frames.get(110).blue());
        browser().click("button.play");
        browser().await("document.querySelector('.status.wins')");
        assertThat(browser().texts(".counter")).containsExactly("113 / 113");
        browser().press(Keys.HOME);
        browser().click("button.forward");
        assertThat(browser().texts(".counter, .status")).containsExactly("Tilt 1: right", "1 / 113");
    }

    @Tag("sweep")
    @Test
    default void aThousandBoardsAreFilteredByGroupDepthAndId() {
        String set = Cli.run("generate --mix easy=600,hard=380,unsolvable=20 --seed 1 --format json")
                .exits(0)
                .out();
        Path page = open(set, 0, "show -o");
        assertThat(browser().texts(".range")).containsExactly("1–24 of 1,000");
        assertThat(browser().texts(".bar small"))
                .containsExactly("200", "200", "200", "", "", "", "95", "95", "95", "95", "20");
        browser().click(".chips.group button:nth-child(3)");
        browser().click(".nextPage");
        assertThat(browser().texts(".range")).containsExactly("25–48 of 380");
        browser().click(".bar:nth-child(10)");
        assertThat(browser().texts(".entry small")).hasSize(24).containsOnly("depth 10");
        browser().click(".entry:nth-child(2)");
        browser().press(Keys.DOWN);
        browser().press(Keys.DOWN);
        browser().press(Keys.UP);
        assertThat(browser().texts("h2"))
                .containsExactly("Case " + browser().texts(".entry b").get(2));
        browser().type("input", "no such id");
        assertThat(browser().texts(".entries")).containsExactly("No case matches.");

        browser().open(page, "#case=1000");
        assertThat(browser().texts("h2, .status")).containsExactly("Case 1000", "No tilts drop red alone.");
    }

    @Tag("sweep")
    @Test
    default void pagesFitAPhone() throws IOException {
        String boards = Files.writeString(folder().resolve("boards.txt"), HUGE.toText() + DEEP.toText() + SMALL)
                .toString();
        for (boolean report : List.of(false, true)) {
            browser().screen(360);
            open(
                    "3 RDL\n2 UU\n-1\n",
                    report ? 1 : 0,
                    List.of(report ? "verify" : "show", boards, report ? "--report" : "-o"));
            for (int entry = 1; entry <= 3; entry++) {
                browser().click(".entry:nth-child(" + entry + ")");
                assertThat(browser()
                                .evaluate("document.documentElement.scrollWidth")
                                .asInt())
                        .isLessThanOrEqualTo(360);
                assertThat(browser()
                                .evaluate("document.querySelector('.track .board').getBoundingClientRect().top")
                                .asInt())
                        .isBetween(0, 700);
            }
        }
    }

    @Test
    default void aWrongPathOpensWhereItFailsBesideAnOptimalOne() {
        open(SMALL, 1, "verify --answer", List.of("4 RLUD"), "--report");
        assertThat(browser().texts(".status"))
                .containsExactly("Tilt 3: up — red drops too early", "Tilt 2: up — red drops");
        browser().click(".submitted .strip .detour");
        assertThat(browser().seen("submitted", "red").get(0)).isEqualTo(new Position(2, 3));
        assertThat(browser().seen("optimal", "red").get(0)).isEqualTo(new Position(2, 1));

        open(SMALL, 0, "show --lang ko --moves LL -o");
        assertThat(browser().texts(".remark")).singleElement().asString().startsWith("틀렸습니다2번째 기울이기(L)");

        open(SMALL, 1, "verify --problem 13460 --answer 3 --report");
        assertThat(browser().texts(".track h3, .expected pre, .got pre")).containsExactly("Optimal", "2\n", "3");
    }

    @Test
    default void aRunThatIsRejectedAsAWholeSaysWhy() throws IOException {
        open("2 LU", 1, "verify", Files.writeString(folder().resolve("two.txt"), SMALL + DEEP.toText()), "--report");
        assertThat(browser().texts(".remark")).singleElement().asString().startsWith("boards: 2, answers: 1.");
    }

    @Test
    default void aProgramsReportShowsEveryVerdictAndKeepsItsOutputAsText() throws IOException {
        TestCase named =
                TestCase.builder(Board.parse(SMALL)).id(MARKUP).group(MARKUP).build();
        ReportPage page = new ReportPage(MARKUP, Locale.ENGLISH);
        Report.Builder report = Report.builder(Problem.P15644);
        for (Verdict verdict : Verdict.values()) {
            report.add(CaseResult.builder(named, verdict)
                    .reason("cause", Message.of(language -> MARKUP))
                    .got(MARKUP + "\r\n\033")
                    .timeMillis(verdict == Verdict.TLE ? 2001 : 90)
                    .memoryKilobytes(2048)
                    .build());
        }
        Collections.nCopies(1500, Verifier.verify(Problem.P15644, named, "2 LU"))
                .forEach(report::add);
        page.counterexample(Verifier.verify(Problem.P15644, named, "1 R"));
        page.note("Mistake", MARKUP);
        page.listing(MARKUP, "line 1\n\t^");
        open(page, report.build());

        assertThat(browser().texts("h2")).containsExactly("Mistake", MARKUP, "Smallest failing board");
        assertThat(browser().texts(".subject, .note p, .note pre")).containsExactly(MARKUP, MARKUP, "line 1\n\t^");
        assertThat(browser().texts(".figures b")).containsExactly("1,501 / 1,508", "2,001 ms", "2.0 MB");
        assertThat(browser().texts(".entry .badge"))
                .startsWith("WA", "WA", "PE", "TLE", "MLE", "OLE", "RE", "CE", "AC");
        assertThat(browser().texts(".kept"))
                .singleElement()
                .asString()
                .contains("7 of the 7 failures and 1,000 of the 1,501");
        browser().click(".chips.verdict button:nth-child(4)");
        assertThat(browser().texts(".detail h2, .remark, .got pre"))
                .containsExactly("Case " + MARKUP, "Time limit exceeded" + MARKUP, MARKUP + "\n<U+001B>");
        assertThat(browser().texts(".facts span")).contains(MARKUP, "2,001 ms", "2.0 MB");
        assertThat(browser().texts("img, [src], [href]")).isEmpty();
    }
}
