/** JMH and whole-process benchmarks. */
@NullMarked
package dev.fxreplay.perf;

import org.jspecify.annotations.NullMarked;
