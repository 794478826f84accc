/** What compiled scripts and native functions run on: values, operators, references and calls. */
@NullMarked
package dev.fxreplay.script.runtime;

import org.jspecify.annotations.NullMarked;
