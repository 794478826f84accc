package dev.fxreplay.sim.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void differentValuesHaveDifferentBits() {
        List<Object> values = Arrays.asList(
                null,
                0,
                1,
                -1,
                false,
                true,
                0.0,
                -0.0,
                "",
                "Aa",
                "BB",
                "HERO",
                Id.of("HERO"),
                new ObjectName("HERO"),
                new ObjectRef(1),
                ValueArray.of(),
                ValueArray.of((Object) null),
                ValueArray.of(1, 2),
                ValueArray.of(2, 1),
                ValueArray.of(ValueArray.of()),
                new ValueMap());
        assertThat(values.stream().map(Values::bits)).doesNotHaveDuplicates();
        assertThat(Values.bits(Double.longBitsToDouble(0x7FF8000000000123L))).isEqualTo(Values.bits(Double.NaN));
    }

    @Test
    void writingToACopyLeavesTheOriginalAlone() {
        ValueArray original = ValueArray.of(ValueArray.of(1), 2);
        original.share();
        Container changed = original.with(List.of(0, 1), "x");
        assertThat(original).hasToString("[[1], 2]");
        assertThat(changed).isEqualTo(ValueArray.of(ValueArray.of(1, "x"), 2));
        assertThat(changed.with(List.of(1), changed)).hasToString("[[1, \"x\"], [[1, \"x\"], 2]]");
    }

    @Test
    void refusesValuesThatAreTooLargeToRecord() {
        assertThatThrownBy(() -> new ValueArray(0).set(Integer.MAX_VALUE, 1)).hasMessageContaining("an array holds");
        assertThatThrownBy(() -> nest(1)).hasMessageContaining("nest at most");
        assertThatThrownBy(() -> nest(2)).hasMessageContaining("elements and characters");
    }

    private static void nest(int width) {
        ValueArray array = ValueArray.of();
        for (int i = 0; i < 1000; i++) {
            array = width == 1 ? ValueArray.of(array) : ValueArray.of(array, array);
        }
    }

    @Property(seed = "1", tries = 300)
    void aMapsDigestDependsOnItsEntriesAndTheirOrderAlone(@ForAll List<@IntRange(min = -14, max = 14) Integer> steps) {
        ValueMap map = new ValueMap();
        Map<Integer, Integer> model = new LinkedHashMap<>();
        for (int step : steps) {
            if (step < 0) {
                map.remove(-step);
                model.remove(-step);
            } else {
                map.put(step, model.size());
                model.put(step, model.size());
            }
        }
        ValueMap fresh = new ValueMap();
        model.forEach(fresh::put);
        assertThat(map.keys()).isEqualTo(new ArrayList<>(model.keySet()));
        assertThat(map.bits()).isEqualTo(fresh.bits());
        if (model.size() > 1) {
            Integer first = model.keySet().iterator().next();
            fresh.remove(first);
            fresh.put(first, model.get(first));
            assertThat(map.bits()).isNotEqualTo(fresh.bits());
        }
    }

    @Property(seed = "2", tries = 3000)
    void wildcardsMatchLikeTheirRegularExpression(
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 5) String text,
            @ForAll @Chars({'a', 'b', '*', '?'}) @StringLength(max = 5) String pattern) {
        assertThat(Wildcard.matches(text, pattern))
                .isEqualTo(text.matches(pattern.replace("*", ".*").replace('?', '.')));
    }
}
