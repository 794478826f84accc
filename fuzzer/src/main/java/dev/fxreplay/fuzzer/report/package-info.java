/** What a fuzzer run leaves on disk: each finding's files, the JSON and the HTML page. */
@NullMarked
package dev.fxreplay.fuzzer.report;

import org.jspecify.annotations.NullMarked;
