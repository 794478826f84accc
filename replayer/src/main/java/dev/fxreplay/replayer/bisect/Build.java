package dev.fxreplay.replayer.bisect;

/**
 * A commit, or an entry in a list of builds.
 *
 * @param id the commit's full hash, or the build's path
 * @param title the short hash and subject, or the path
 * @param origin a commit's author and date; otherwise empty
 */
public record Build(String id, String title, String origin) {}
