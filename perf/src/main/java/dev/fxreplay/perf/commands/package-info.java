/** Times whole commands on generated inputs. */
@NullMarked
package dev.fxreplay.perf.commands;

import org.jspecify.annotations.NullMarked;
