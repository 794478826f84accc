/** Launch parameters: templates whose fields are worked out anew for each instance. */
@NullMarked
package dev.fxreplay.sim.launch;

import org.jspecify.annotations.NullMarked;
