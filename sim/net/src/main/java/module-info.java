import org.jspecify.annotations.NullMarked;

/** Rollback sessions for any deterministic simulation. Start at {@link dev.firn.net.Session}. */
@NullMarked
module dev.firn.net {
    requires static org.jspecify;

    exports dev.firn.net;
}
