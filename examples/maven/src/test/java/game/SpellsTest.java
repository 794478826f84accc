package game;

import dev.fxreplay.fixtures.GoldenMatch;
import dev.fxreplay.sim.World;

class SpellsTest {
    @GoldenMatch(value = "src/test/goldens/poison.fxr", packs = Spells.class)
    void poisonWearsOff(World world) {
        world.spawn(Spells.KNIGHT, "arthur").addEffect(Spells.POISON, 3);
        world.runTo(50);
    }
}
