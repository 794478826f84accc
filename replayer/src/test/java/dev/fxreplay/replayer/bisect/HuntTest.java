package dev.fxreplay.replayer.bisect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.replayer.bisect.Bisection.Verdict;
import dev.fxreplay.replayer.bisect.Trial.Outcome;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The search through real histories. A commit diverges if it has a file "fault", and is skipped if it has "broken". */
class HuntTest {
    private Repository repository;
    private String start;

    @BeforeEach
    void createRepository(@TempDir Path folder) throws Exception {
        repository = new Repository(folder);
        start = add("start");
    }

    private String add(String file) throws Exception {
        return repository.commit("Add " + file, file, file);
    }

    private void remove(String file) throws Exception {
        repository.git("rm", "--quiet", file);
        repository.git("commit", "--quiet", "-m", "Remove " + file);
    }

    private String merge(String branch) throws Exception {
        repository.git("merge", "--quiet", "--no-ff", "-m", "Merge " + branch, branch);
        return repository.git("rev-parse", "HEAD");
    }

    private Bisection hunt(String good, String bad) throws Exception {
        Git git = Git.around(repository.root).orElseThrow();
        Builds builds = new Builds() {
            @Override
            public Build describe(String id) throws IOException {
                return git.describe(id);
            }

            @Override
            public Trial attempt(Build build) {
                List<String> files = files(build.id());
                boolean bad = files.contains("fault") || files.containsAll(List.of("left", "right"));
                return files.contains("broken")
                        ? Trial.skipped(build, "it is broken")
                        : new Trial(build, bad ? Outcome.BAD : Outcome.GOOD, "", "report", null);
            }
        };
        return new Hunt(builds, trial -> {}).through(git, git.commit(good), git.commit(bad));
    }

    private List<String> files(String commit) {
        try {
            return repository.git("ls-tree", "--name-only", commit).lines().toList();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void followsAGuiltyMergeIntoItsBranch() throws Exception {
        repository.git("checkout", "--quiet", "-b", "topic");
        add("a");
        String culprit = add("fault");
        add("b");
        repository.git("checkout", "--quiet", "main");
        add("c");
        merge("topic");
        add("d");

        Bisection found = hunt(start, "HEAD");

        assertThat(found.culprit().orElseThrow().id()).isEqualTo(culprit);
        assertThat(found.text()).contains("First to diverge", "Add fault", "by Tester", "Merge topic");
    }

    @Test
    void blamesAMergeOfTwoHarmlessBranches() throws Exception {
        repository.git("checkout", "--quiet", "-b", "topic");
        add("left");
        repository.git("checkout", "--quiet", "main");
        add("right");
        String merge = merge("topic");

        Bisection found = hunt(start, "HEAD");

        assertThat(found.culprit().orElseThrow().id()).isEqualTo(merge);
        assertThat(found.notes()).singleElement().asString().contains("does not diverge by itself");
    }

    @Test
    void startsAtTheForkIfTheGoodRevisionIsOnAnotherBranch() throws Exception {
        repository.git("checkout", "--quiet", "-b", "release");
        add("a");
        repository.git("checkout", "--quiet", "main");
        String culprit = add("fault");
        add("b");

        assertThat(hunt("release", "main").culprit().orElseThrow().id()).isEqualTo(culprit);
    }

    @Test
    void namesEveryCommitThatABrokenBuildLeavesInDoubt() throws Exception {
        add("a");
        add("broken");
        add("fault");
        remove("broken");
        add("b");

        Bisection found = hunt(start, "HEAD");

        assertThat(found.verdict()).isEqualTo(Verdict.AMBIGUOUS);
        assertThat(found.culprit()).isEmpty();
        assertThat(found.suspects())
                .extracting(build -> build.title().split(" ", 2)[1])
                .containsExactly("Add broken", "Add fault", "Remove broken");
    }

    @Test
    void takesNeitherEndOnTrust() throws Exception {
        String harmless = add("a");
        String faulty = add("fault");
        add("b");

        assertThat(hunt(start, harmless).verdict()).isEqualTo(Verdict.NO_DIVERGENCE);
        assertThat(hunt(faulty, "HEAD").verdict()).isEqualTo(Verdict.OLDEST_DIVERGES);
    }

    @Test
    void blamesNobodyIfTheBadRevisionDoesNotBuild() throws Exception {
        add("broken");

        Bisection found = hunt(start, "HEAD");

        assertThat(found.verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(found.text()).contains("it is broken");
    }

    @Test
    void refusesRevisionsThatMakeNoRange() throws Exception {
        add("a");

        assertThatThrownBy(() -> hunt("HEAD", start)).hasMessageContaining("swapped");
        assertThatThrownBy(() -> hunt("HEAD", "main")).hasMessageContaining("same commit");
        assertThatThrownBy(() -> hunt("--all", "HEAD"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'--all' is no commit");
    }
}
