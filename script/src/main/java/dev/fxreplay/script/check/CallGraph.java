package dev.fxreplay.script.check;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.link.Selector;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.UnsupportedFunction;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which functions a function can reach through calls, arrow calls, calls by a literal name and literal text to
 * evaluate. A call on an unknown object can reach the function of that name in any definition.
 */
final class CallGraph {
    private final Program program;
    private final IdentityHashMap<Object, Node> nodes = new IdentityHashMap<>();
    private int searches;

    /** A function, or with none, the choice between all of one name. */
    private static final class Node {
        final @Nullable ScriptFunction function;
        final List<Node> callees = new ArrayList<>();
        final Map<String, SourcePosition> unsupported = new TreeMap<>();
        boolean expanded;
        int foundInSearch;

        @Nullable
        Node foundFrom;

        Node(@Nullable ScriptFunction function) {
            this.function = function;
        }
    }

    CallGraph(Program program) {
        this.program = program;
    }

    /** The function that a call reaches unless its target has one of its own. */
    @Nullable
    Function namedCallee(ScriptFunction caller, Expression use) {
        if (use instanceof Expression.Arrow arrow) {
            Script target = knownTarget(caller, arrow);
            return target != null ? target.find(arrow.name()) : program.global(arrow.name());
        }
        return use instanceof Expression.Call call ? caller.callee(call.name()) : null;
    }

    private @Nullable Script knownTarget(ScriptFunction caller, Expression.Arrow arrow) {
        if (arrow.qualifier() != null) {
            return program.script(Id.of(arrow.qualifier()));
        }
        return arrow.target() == null ? program.globals() : scriptOf(caller, arrow.target());
    }

    private @Nullable Script scriptOf(ScriptFunction caller, Expression target) {
        if (target instanceof Expression.IdLiteral id) {
            return program.script(Id.of(id.text()));
        }
        return Literals.isThis(target) && caller.owner().id() != null ? caller.owner() : null;
    }

    /** The unsupported functions within reach, by name. Ways that need no particular target are preferred. */
    List<CheckReport.Unsupported> unsupportedFrom(Collection<ScriptFunction> roots) {
        searches++;
        Map<String, CheckReport.Unsupported> found = new TreeMap<>();
        Deque<Node> certain = new ArrayDeque<>();
        Deque<Node> choices = new ArrayDeque<>();
        for (ScriptFunction root : roots) {
            discover(node(root), null, certain);
        }
        boolean chosen = false;
        while (!certain.isEmpty() || !choices.isEmpty()) {
            chosen |= certain.isEmpty();
            Node node = (certain.isEmpty() ? choices : certain).remove();
            expand(node);
            for (Map.Entry<String, SourcePosition> call : node.unsupported.entrySet()) {
                if (!found.containsKey(call.getKey())) {
                    found.put(
                            call.getKey(),
                            new CheckReport.Unsupported(call.getKey(), call.getValue(), wayTo(node), chosen));
                }
            }
            for (Node callee : node.callees) {
                discover(callee, node, chosen || callee.function == null ? choices : certain);
            }
        }
        return List.copyOf(found.values());
    }

    private void discover(Node node, @Nullable Node from, Deque<Node> queue) {
        if (node.foundInSearch != searches) {
            node.foundInSearch = searches;
            node.foundFrom = from;
            queue.add(node);
        }
    }

    private static List<String> wayTo(Node last) {
        List<String> names = new ArrayList<>();
        for (Node node = last; node != null; node = node.foundFrom) {
            if (node.function != null) {
                boolean chosen = node.foundFrom != null && node.foundFrom.function == null;
                names.add((chosen ? node.function.owner() + "::" : "") + node.function.name());
            }
        }
        Collections.reverse(names);
        return names;
    }

    private Node node(ScriptFunction function) {
        return nodes.computeIfAbsent(function, key -> new Node(function));
    }

    private void expand(Node node) {
        if (!node.expanded && node.function != null) {
            node.expanded = true;
            addCalls(node, node.function, null);
        }
    }

    /** Text to evaluate has no lines of its own, so its calls count as being {@code at} the place that holds it. */
    private void addCalls(Node node, ScriptFunction caller, @Nullable SourcePosition at) {
        for (Expression use : caller.syntax().uses()) {
            Function callee = namedCallee(caller, use);
            if (callee instanceof UnsupportedFunction) {
                node.unsupported.putIfAbsent(callee.name(), at != null ? at : position(caller, use));
            }
            addCallee(node, callee);
            if (use instanceof Expression.Arrow arrow && knownTarget(caller, arrow) == null) {
                addChoice(node, arrow.name());
            }
            addCallsByName(node, caller, use, at);
        }
    }

    private static SourcePosition position(ScriptFunction caller, Expression use) {
        return new SourcePosition(caller.source().path(), caller.source().lineOf(use.at()), 0, caller.name());
    }

    private void addCallsByName(Node node, ScriptFunction caller, Expression use, @Nullable SourcePosition at) {
        switch (Literals.calledName(use)) {
            case "Call" -> {
                Expression self = new Expression.Name(use.at(), "this");
                Expression target = use instanceof Expression.Arrow arrow ? arrow.target() : self;
                addByName(node, target == null ? null : scriptOf(caller, target), Literals.text(use, 0, caller));
            }
            case "GameCall", "GameCallEx" -> addByName(node, program.scenario(), Literals.text(use, 0, caller));
            case "ObjectCall", "ProtectedCall", "PrivateCall", "DefinitionCall", "ScheduleCall" ->
                addByName(node, scriptOf(caller, Literals.argument(use, 0)), Literals.text(use, 1, caller));
            case "eval", "Schedule" -> {
                String text = Literals.text(use, 0, caller);
                if (text != null && at == null) {
                    addEvaluation(node, caller, text, position(caller, use));
                }
            }
            default -> {}
        }
    }

    private void addEvaluation(Node node, ScriptFunction caller, String text, SourcePosition at) {
        try {
            addCalls(node, program.evaluation(text, caller.owner(), caller.strictLevel()), at);
        } catch (ScriptError unresolved) {
            // The text may be meant for another object, whose functions are unknown here.
        }
    }

    private void addByName(Node node, @Nullable Script target, @Nullable String written) {
        if (written != null) {
            String name = written.startsWith("~") ? written.substring(1) : written;
            if (target != null) {
                addCallee(node, target.own(name));
            } else {
                addChoice(node, name);
            }
        }
    }

    private void addCallee(Node node, @Nullable Function callee) {
        if (callee instanceof ScriptFunction function) {
            node.callees.add(node(function));
        }
    }

    private void addChoice(Node node, String name) {
        Selector selector = program.selector(name);
        if (selector == null) {
            return;
        }
        Node choice = nodes.get(selector);
        if (choice == null) {
            choice = new Node(null);
            nodes.put(selector, choice);
            for (ScriptFunction function : selector.inDefinitions()) {
                choice.callees.add(node(function));
            }
        }
        node.callees.add(choice);
    }
}
