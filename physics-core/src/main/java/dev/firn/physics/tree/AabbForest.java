package dev.firn.physics.tree;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/**
 * Dynamic AABB trees that share one table of nodes. A tree is known by its root, which is {@code NONE} while it is empty, and each change
 * returns the new root. A leaf goes where it adds
 * the least surface area (Goldsmith and Salmon, 1987), and local rotations keep the tree good whatever the order (Kopta
 * and others, 2012).
 */
public final class AabbForest extends Pool {
    private static final Layout LAYOUT = new Layout("tree node");
    /** {@code NONE} in a leaf. */
    static final int LEFT = LAYOUT.ints("left", 1);
    /** In a leaf, its item. */
    static final int RIGHT = LAYOUT.ints("right", 1);

    static final int PARENT = LAYOUT.ints("parent", 1);
    static final int HEIGHT = LAYOUT.ints("height", 1);
    private static final int AABB = LAYOUT.doubles("bounds", 6);
    /** In a leaf, the area of its parent when the leaf was inserted. */
    private static final int INSERTION_AREA = LAYOUT.floats("snug area", 1);

    /** Steers {@link #visit}. */
    public interface Visitor {
        /** A lower bound on the distance to anything in the AABB at {@code at}; infinite if nothing there is wanted. */
        double distanceTo(double[] boxes, int at);

        /** The greatest distance still wanted. It is finite, and may shrink with each visit. */
        double limit();

        void visit(int item);
    }

    /** Of the tree that is being changed. */
    private int changedRoot;

    public AabbForest() {
        super(LAYOUT);
    }

    public int height(int root) {
        return root == NONE ? 0 : getInt(root, HEIGHT) + 1;
    }

    public boolean isLeaf(int node) {
        return getInt(node, LEFT) == NONE;
    }

    /** Side 0 or 1 of a node that is no leaf. */
    public int child(int node, int side) {
        return getInt(node, LEFT + side);
    }

    public int item(int leaf) {
        return getInt(leaf, RIGHT);
    }

    public Aabb bounds(int node, Aabb out) {
        return getBounds(node, AABB, out);
    }

    /** One of the six numbers of a node's box: its least corner, then its greatest. */
    public double bound(int node, int index) {
        return getDouble(node, AABB + index);
    }

    public boolean hasBounds(int node, Aabb box) {
        boolean same = true;
        for (int axis = 0; axis < 3; axis++) {
            same &= bound(node, axis) == box.min.get(axis) && bound(node, 3 + axis) == box.max.get(axis);
        }
        return same;
    }

    /** A leaf that is in no tree yet. */
    public int newLeaf(Aabb bounds, int item) {
        int leaf = allocate();
        setInt(leaf, LEFT, NONE);
        setInt(leaf, RIGHT, item);
        setBounds(leaf, AABB, bounds);
        return leaf;
    }

    public int insert(int root, int leaf) {
        changedRoot = root;
        attach(leaf);
        return changedRoot;
    }

    public int remove(int root, int leaf) {
        changedRoot = root;
        detach(leaf);
        free(leaf);
        return changedRoot;
    }

    /** A leaf that stays near its sibling keeps its place, as those of bodies that travel together do. */
    public int move(int root, int leaf, Aabb bounds) {
        changedRoot = root;
        setBounds(leaf, AABB, bounds);
        int parent = getInt(leaf, PARENT);
        if (parent != NONE
                && unionArea(leaf, siblingOf(leaf))
                        <= Tolerances.LEAF_REINSERTION_GROWTH * getFloat(leaf, INSERTION_AREA)) {
            refitUpward(parent, true);
        } else {
            detach(leaf);
            attach(leaf);
        }
        return changedRoot;
    }

    /** Gives a leaf a new box, and leaves the nodes above it for a {@link TreeRebuilder}. */
    void resize(int leaf, Aabb bounds) {
        setBounds(leaf, AABB, bounds);
    }

    /** Makes a branch the parent of two nodes. It must then be {@link #fitAfresh fitted}. */
    void link(int branch, int left, int right) {
        setInt(branch, LEFT, left);
        setInt(branch, RIGHT, right);
        setInt(left, PARENT, branch);
        setInt(right, PARENT, branch);
    }

    /** Once its children are fitted. */
    void fitAfresh(int branch) {
        refit(branch);
        setFloat(getInt(branch, LEFT), INSERTION_AREA, area(branch));
        setFloat(getInt(branch, RIGHT), INSERTION_AREA, area(branch));
    }

    /**
     * Adds to {@code found}, which is scratch, the item of every leaf that overlaps the bounds. Many threads may do this at
     * once. The walk is breadth first, with the end of the list as its queue, so that it has no branch to mispredict.
     */
    public void query(int root, Aabb bounds, IntList found) {
        if (root == NONE) {
            return;
        }
        int[] links = ints;
        double[] boxes = doubles;
        int size = found.size();
        int[] queue = found.room(size + 1);
        queue[size] = root;
        for (int head = size, tail = size + bounds.countOverlap(boxes, root * 6); head < tail; head++) {
            int left = links[4 * queue[head] + LEFT];
            int right = links[4 * queue[head] + RIGHT];
            if (left == NONE) {
                queue[size++] = right;
                continue;
            }
            if (tail + 2 > queue.length) {
                queue = found.room(tail + 2);
            }
            queue[tail] = left;
            tail += bounds.countOverlap(boxes, left * 6);
            queue[tail] = right;
            tail += bounds.countOverlap(boxes, right * 6);
        }
        found.resize(size);
    }

    /** Adds every item to a list, depth first, so that neighbours in space are close in the list. */
    public void listItems(int root, IntList out) {
        if (root != NONE) {
            listBranch(root, out);
        }
    }

    private void listBranch(int start, IntList out) {
        int node = start;
        while (!isLeaf(node)) {
            int first = isTooTall(node) ? shorterChild(node) : getInt(node, LEFT);
            listBranch(first, out);
            node = siblingOf(first);
        }
        out.add(getInt(node, RIGHT));
    }

    /** Shows the visitor every leaf within its limit, nearer branches first. Many threads may do this at once. */
    public void visit(int root, Visitor visitor) {
        if (root != NONE && visitor.distanceTo(doubles, root * 6) <= visitor.limit()) {
            visitBranch(root, visitor);
        }
    }

    private void visitBranch(int start, Visitor visitor) {
        int node = start;
        while (!isLeaf(node)) {
            int parent = node;
            int left = getInt(node, LEFT);
            int right = getInt(node, RIGHT);
            double toLeft = visitor.distanceTo(doubles, left * 6);
            double toRight = visitor.distanceTo(doubles, right * 6);
            node = toLeft <= toRight ? left : right;
            double further = Scalars.max(toLeft, toRight);
            if (further <= visitor.limit()) {
                node = isTooTall(parent) ? shorterChild(parent) : node;
                further = node == left ? toRight : toLeft;
                visitBranch(node, visitor);
                node = left + right - node;
                if (further > visitor.limit()) {
                    return;
                }
            } else if (Scalars.min(toLeft, toRight) > visitor.limit()) {
                return;
            }
        }
        visitor.visit(getInt(node, RIGHT));
    }

    /** Throws unless every link, height and box is consistent. Returns the number of leaves. */
    public int validate(int root) {
        return root == NONE ? 0 : validate(root, NONE, new Aabb());
    }

    private int validate(int node, int parent, Aabb scratch) {
        if (getInt(node, PARENT) != parent
                || (parent != NONE
                        && (!getBounds(node, AABB, scratch).isInside(doubles, parent * 6)
                                || getInt(node, HEIGHT) >= getInt(parent, HEIGHT)))) {
            throw new IllegalStateException("tree node " + node + " does not fit under " + parent);
        }
        return isLeaf(node)
                ? 1
                : validate(getInt(node, LEFT), node, scratch) + validate(getInt(node, RIGHT), node, scratch);
    }

    /** Boxes inside one another make a list, which would overflow the stack. A walk then recurses into the shorter child only. */
    private boolean isTooTall(int node) {
        return getInt(node, HEIGHT) > Tolerances.MAX_RECURSION_HEIGHT;
    }

    private int shorterChild(int node) {
        int left = getInt(node, LEFT);
        int right = getInt(node, RIGHT);
        return getInt(left, HEIGHT) <= getInt(right, HEIGHT) ? left : right;
    }

    private void attach(int leaf) {
        if (changedRoot == NONE) {
            replaceChild(NONE, NONE, leaf);
            return;
        }
        int sibling = bestSibling(leaf);
        int branch = allocate();
        replaceChild(getInt(sibling, PARENT), sibling, branch);
        setInt(branch, LEFT, sibling);
        setInt(branch, RIGHT, leaf);
        setInt(sibling, PARENT, branch);
        setInt(leaf, PARENT, branch);
        setFloat(leaf, INSERTION_AREA, unionArea(leaf, sibling));
        refitUpward(branch, true);
    }

    private void detach(int leaf) {
        int branch = getInt(leaf, PARENT);
        if (branch == NONE) {
            changedRoot = NONE;
            return;
        }
        int above = getInt(branch, PARENT);
        replaceChild(above, branch, siblingOf(leaf));
        free(branch);
        refitUpward(above, false);
    }

    private int siblingOf(int node) {
        int parent = getInt(node, PARENT);
        return getInt(parent, LEFT) + getInt(parent, RIGHT) - node;
    }

    private void replaceChild(int parent, int old, int child) {
        setInt(child, PARENT, parent);
        if (parent == NONE) {
            changedRoot = child;
        } else {
            setInt(parent, getInt(parent, LEFT) == old ? LEFT : RIGHT, child);
        }
    }

    /**
     * The surface area heuristic, greedily: it descends into the child with the lower bound on cost, and picks the
     * cheapest sibling on the way.
     */
    private int bestSibling(int leaf) {
        int node = changedRoot;
        int best = node;
        double bestCost = unionArea(node, leaf);
        double growthAbove = bestCost - area(node);
        double leafArea = area(leaf);
        while (!isLeaf(node) && growthAbove + leafArea <= bestCost) {
            int left = getInt(node, LEFT);
            int right = getInt(node, RIGHT);
            double withLeft = unionArea(left, leaf);
            double withRight = unionArea(right, leaf);
            double leftGrowth = withLeft - area(left);
            double rightGrowth = withRight - area(right);
            double leftLowerBound = isLeaf(left) ? withLeft : leftGrowth + leafArea;
            double rightLowerBound = isLeaf(right) ? withRight : rightGrowth + leafArea;
            boolean goLeft = leftLowerBound != rightLowerBound
                    ? leftLowerBound < rightLowerBound
                    : withLeft != withRight ? withLeft < withRight : getInt(left, HEIGHT) < getInt(right, HEIGHT);
            if (growthAbove + Scalars.min(withLeft, withRight) <= bestCost) {
                best = withLeft == withRight ? (goLeft ? left : right) : withLeft < withRight ? left : right;
                bestCost = growthAbove + Scalars.min(withLeft, withRight);
            }
            node = goLeft ? left : right;
            growthAbove += goLeft ? leftGrowth : rightGrowth;
        }
        return best;
    }

    private void refitUpward(int start, boolean rotating) {
        for (int node = start; node != NONE; node = getInt(node, PARENT)) {
            if (rotating) {
                rotate(node);
            }
            if (!refit(node) && node != start) {
                return;
            }
        }
    }

    /** Returns whether the box or the height changed. */
    private boolean refit(int node) {
        int left = getInt(node, LEFT);
        int right = getInt(node, RIGHT);
        int height = 1 + Math.max(getInt(left, HEIGHT), getInt(right, HEIGHT));
        boolean changed = height != getInt(node, HEIGHT);
        setInt(node, HEIGHT, height);
        double[] box = doubles;
        for (int i = 0; i < 3; i++) {
            double low = Math.min(box[left * 6 + i], box[right * 6 + i]);
            double high = Math.max(box[left * 6 + 3 + i], box[right * 6 + 3 + i]);
            changed |= low != box[node * 6 + i] || high != box[node * 6 + 3 + i];
            box[node * 6 + i] = low;
            box[node * 6 + 3 + i] = high;
        }
        return changed;
    }

    /** Swaps a child with the nephew that shrinks the nephew's parent most. Among equals, it evens out the heights. */
    private void rotate(int node) {
        double bestGain = 0;
        int bestNephew = NONE;
        for (int side = LEFT; side <= RIGHT; side++) {
            int branch = getInt(node, side);
            if (isLeaf(branch)) {
                continue;
            }
            int uncle = siblingOf(branch);
            for (int lower = LEFT; lower <= RIGHT; lower++) {
                int nephew = getInt(branch, lower);
                double gain = area(branch) - unionArea(uncle, getInt(branch, LEFT + RIGHT - lower));
                if (gain > bestGain || (gain == bestGain && getInt(nephew, HEIGHT) > getInt(uncle, HEIGHT))) {
                    bestGain = gain;
                    bestNephew = nephew;
                }
            }
        }
        if (bestNephew != NONE) {
            int branch = getInt(bestNephew, PARENT);
            int uncle = siblingOf(branch);
            replaceChild(node, uncle, bestNephew);
            replaceChild(branch, bestNephew, uncle);
            refit(branch);
        }
    }

    private double area(int node) {
        int at = node * 6;
        double[] box = doubles;
        return halfArea(box[at + 3] - box[at], box[at + 4] - box[at + 1], box[at + 5] - box[at + 2]);
    }

    private double unionArea(int a, int b) {
        return halfArea(span(a * 6, b * 6), span(a * 6 + 1, b * 6 + 1), span(a * 6 + 2, b * 6 + 2));
    }

    /** The extent of two AABBs' union along one axis, without a branch. */
    private double span(int a, int b) {
        double[] box = doubles;
        double widths = (box[a + 3] - box[a]) + (box[b + 3] - box[b]);
        return 0.5 * (widths + Math.abs(box[a + 3] - box[b + 3]) + Math.abs(box[a] - box[b]));
    }

    private static double halfArea(double x, double y, double z) {
        return x * y + y * z + z * x;
    }
}
