/** The demos: short stories told with the real commands. */
@NullMarked
package dev.fxreplay.cli.demo;

import org.jspecify.annotations.NullMarked;
