package dev.fxreplay.replayer.bisect;

import dev.fxreplay.replayer.bisect.Bisection.Verdict;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One bisection under way: it searches lines of builds, and tries none of them twice. */
final class Hunt {
    private record Conclusion(Verdict verdict, List<String> suspects, String evidence) {}

    private final Builds builds;
    private final Consumer<Trial> listener;
    private final Map<String, Trial> trials = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    Hunt(Builds builds, Consumer<Trial> listener) {
        this.builds = builds;
        this.listener = listener;
    }

    void note(String text) {
        notes.add(text);
    }

    /** Searches builds that are given oldest first. */
    Bisection along(List<String> line) throws IOException, InterruptedException {
        return result(search(line));
    }

    /** Searches the main line of a history, and then the branch that a guilty merge brought in. */
    Bisection through(Git git, String good, String bad) throws IOException, InterruptedException {
        String base = git.mergeBase(good, bad)
                .orElseThrow(() -> new BadInputException("the good and the bad revision share no history"));
        if (base.equals(bad)) {
            throw new BadInputException(
                    good.equals(bad)
                            ? "the good and the bad revision are the same commit"
                            : "the bad revision is older than the good one; are they swapped?");
        } else if (!base.equals(good)) {
            note("the good revision is no ancestor of the bad one, so the search began where they part, at "
                    + builds.describe(base).title());
        }
        List<String> line = git.line(base, bad);
        return result(intoMerge(git, line, search(line)));
    }

    private Conclusion intoMerge(Git git, List<String> line, Conclusion found)
            throws IOException, InterruptedException {
        if (found.verdict != Verdict.FOUND) {
            return found;
        }
        String before = line.get(line.indexOf(found.evidence) - 1);
        for (String parent : git.parents(found.evidence)) {
            Optional<String> fork = git.mergeBase(before, parent);
            if (fork.isEmpty() || fork.get().equals(parent)) {
                continue;
            }
            List<String> branch = git.line(fork.get(), parent);
            Conclusion inBranch = search(branch);
            String merge = builds.describe(found.evidence).title();
            if (inBranch.verdict == Verdict.FOUND || inBranch.verdict == Verdict.AMBIGUOUS) {
                note("the change came in with the merge " + merge);
                return intoMerge(git, branch, inBranch);
            }
            note("the branch merged by " + merge
                    + switch (inBranch.verdict) {
                        case NO_DIVERGENCE -> " does not diverge by itself";
                        case OLDEST_DIVERGES -> " forks from a commit that diverges anyway, so it cannot be searched";
                        default -> " does not build, so it cannot be searched";
                    });
        }
        return found;
    }

    private Conclusion search(List<String> line) throws IOException, InterruptedException {
        Search.Boundary boundary =
                Search.run(line.size(), index -> trial(line.get(index)).outcome());
        int newest = line.size() - 1;
        if (boundary.firstBad() > newest) {
            Verdict verdict = boundary.lastGood() == newest ? Verdict.NO_DIVERGENCE : Verdict.UNDECIDED;
            return new Conclusion(verdict, List.of(), line.get(newest));
        } else if (boundary.firstBad() == 0) {
            return new Conclusion(Verdict.OLDEST_DIVERGES, List.of(), line.get(0));
        } else if (boundary.lastGood() < 0) {
            note(builds.describe(line.get(0)).title() + " had to be skipped, and is only assumed to be good");
        }
        List<String> suspects = line.subList(Math.max(boundary.lastGood(), 0) + 1, boundary.firstBad() + 1);
        Verdict verdict = suspects.size() == 1 ? Verdict.FOUND : Verdict.AMBIGUOUS;
        return new Conclusion(verdict, suspects, line.get(boundary.firstBad()));
    }

    private Trial trial(String id) throws IOException, InterruptedException {
        Trial trial = trials.get(id);
        if (trial == null) {
            trial = builds.attempt(builds.describe(id));
            trials.put(id, trial);
            listener.accept(trial);
        }
        return trial;
    }

    private Bisection result(Conclusion conclusion) throws IOException, InterruptedException {
        List<Build> suspects = new ArrayList<>();
        for (String id : conclusion.suspects) {
            suspects.add(builds.describe(id));
        }
        Trial evidence = trial(conclusion.evidence);
        return new Bisection(conclusion.verdict, suspects, evidence, List.copyOf(trials.values()), notes);
    }
}
