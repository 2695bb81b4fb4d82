package dev.firn.character.state;

/** One run of a {@link SavedGames} recipe, or the set-up before any. It is told apart by identity. */
final class Origin {
    /** Of what is made after the set-up, and by no recipe. */
    static final Origin UNKNOWN = new Origin("", 0);

    final String kind;
    final long argument;

    Origin(String kind, long argument) {
        this.kind = kind;
        this.argument = argument;
    }
}
