/** C4Script text to syntax trees and diagnostics. */
@NullMarked
package dev.fxreplay.script.syntax;

import org.jspecify.annotations.NullMarked;
