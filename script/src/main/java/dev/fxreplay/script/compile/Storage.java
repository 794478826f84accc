package dev.fxreplay.script.compile;

import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.Operator;
import dev.fxreplay.script.syntax.ParameterType;
import dev.fxreplay.script.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides how each variable of a function is held: in a cell, as a pair, or as bits alone. */
final class Storage {
    /** Each round settles at least one variable; past this many, the rest are simply held as pairs. */
    private static final int MAX_ROUNDS = 16;

    private final Scope scope;
    private final List<Variable> assigned = new ArrayList<>();
    private final List<Expression> assignedValues = new ArrayList<>();

    private Storage(Scope scope) {
        this.scope = scope;
    }

    static void decide(Scope scope) {
        for (int i = 0; i < scope.parameters.size(); i++) {
            scope.parameters.get(i).inCell =
                    scope.parametersInFrame || scope.function.parameterType(i) == ParameterType.REFERENCE;
        }
        for (Variable variable : scope.named.values()) {
            variable.inCell = scope.namedInFrame;
        }
        Storage storage = new Storage(scope);
        storage.visit(scope.function.syntax().body());
        storage.inferPrimitives();
    }

    private void inferPrimitives() {
        boolean changed = true;
        for (int round = 0; changed; round++) {
            changed = false;
            for (int i = 0; i < assigned.size(); i++) {
                Variable variable = assigned.get(i);
                if (variable.primitive && (round == MAX_ROUNDS || !scope.isPrimitive(assignedValues.get(i)))) {
                    variable.primitive = false;
                    changed = true;
                }
            }
        }
    }

    private void visit(Statement statement) {
        if (statement instanceof Statement.Block block) {
            visitAll(block.statements());
        } else if (statement instanceof Statement.Evaluate evaluate) {
            visit(evaluate.expression());
        } else if (statement instanceof Statement.Initialize initialize) {
            assign(scope.named.get(initialize.name()), initialize.value());
            visit(initialize.value());
        } else if (statement instanceof Statement.If chain) {
            for (Expression condition : chain.conditions()) {
                visit(condition);
            }
            visitAll(chain.bodies());
            visit(chain.otherwise());
        } else if (statement instanceof Statement.Loop loop) {
            if (loop.condition() != null) {
                visit(loop.condition());
            }
            visit(loop.body());
            visit(loop.step());
        } else if (statement instanceof Statement.ForEach loop) {
            holdsAnything(scope.named.get(loop.keyName()));
            holdsAnything(scope.named.get(loop.name()));
            visit(loop.container());
            visit(loop.body());
        }
    }

    private void visitAll(List<Statement> statements) {
        for (Statement statement : statements) {
            visit(statement);
        }
    }

    private void visit(Expression expression) {
        Expression target = scope.assignedBy(expression);
        if (target != null) {
            visitAssignment(expression, target);
        } else if (expression instanceof Expression.Call || expression instanceof Expression.Arrow) {
            List<Expression> arguments = Scope.arguments(expression);
            for (int i = 0; i < arguments.size(); i++) {
                if (scope.passesReference(expression, i)) {
                    takeReference(arguments.get(i));
                }
            }
        } else if (expression instanceof Expression.Return exit && scope.function.returnsReference()) {
            takeReference(exit.value());
        } else if (expression instanceof Expression.Element element && element.key() == null) {
            changeInPlace(element);
        }
        for (Expression operand : expression.operands()) {
            visit(operand);
        }
    }

    private void visitAssignment(Expression assignment, Expression target) {
        boolean concatenates = assignment instanceof Expression.Assign assign && assign.operator() == Operator.CONCAT;
        if (concatenates && scope.variable(target) == null) {
            takeReference(target);
        } else if (scope.variable(target) == null || concatenates || scope.isResize(assignment)) {
            changeInPlace(target);
        } else {
            assign(scope.variable(target), assignment);
        }
    }

    private void assign(@Nullable Variable variable, Expression value) {
        if (variable != null) {
            assigned.add(variable);
            assignedValues.add(value);
        }
    }

    private void changeInPlace(Expression target) {
        Variable root = scope.rootVariable(target);
        holdsAnything(root);
        if (root != null) {
            root.changedInPlace = true;
        }
    }

    private static void holdsAnything(@Nullable Variable variable) {
        if (variable != null) {
            variable.primitive = false;
        }
    }

    private void takeReference(Expression expression) {
        Variable root = scope.rootVariable(expression);
        if (root != null) {
            root.inCell = true;
        }
    }
}
