package dev.firn.physics;

import dev.firn.physics.query.Finding;
import dev.firn.physics.query.Findings;
import java.util.Objects;

/** A reusable list of what a query found. It allocates only when it holds more hits than it ever has. */
public final class Hits {
    final Findings findings;

    /** An empty list. */
    public Hits() {
        this(new Findings(Findings.Keep.ALL));
    }

    Hits(Findings findings) {
        this.findings = findings;
        findings.showWith(Hit::new);
    }

    /** How many there are. */
    public int count() {
        return findings.count();
    }

    /** One of them. The object belongs to the list, and the next query overwrites it. */
    public Hit get(int index) {
        Finding finding = findings.get(Objects.checkIndex(index, count()));
        return (Hit) Objects.requireNonNull(finding.view);
    }
}
