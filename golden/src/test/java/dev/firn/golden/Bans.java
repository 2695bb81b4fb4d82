package dev.firn.golden;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What bytecode may not call, as patterns over the target's full name, such as {@code java.lang.Math.sin(double)} or
 * {@code java.lang.System.out}. Method references count as calls.
 */
final class Bans {
    private static final String JOML_TYPE = "(Vector3|Quaternion|Matrix3)[dfi]c?";
    private static final String JOML_READ = "([xyzw]|m[0-2][0-2])(\\(\\))?";
    /** From numbers or vectors only: setting a matrix from a quaternion, say, is arithmetic. */
    private static final String JOML_WRITE = "(<init>|set)\\((int|float|double|, |org\\.joml\\.Vector3[df]c?)*\\)";

    /** Whatever could make two machines, or two runs, disagree. */
    static final ArchRule NONDETERMINISM = rule(
            "give the same bits everywhere",
            new Ban(
                    "only exact operations of Math are the same on every machine, and fma crawls on some",
                    "java\\.lang\\.(Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)|(Strict)?Math\\.fma)\\(.*"),
            new Ban(
                    "JOML's arithmetic changes with system properties, so its objects are only made, read and set",
                    "org\\.joml\\.(?!" + JOML_TYPE + "\\.(" + JOML_READ + "|" + JOML_WRITE + ")$).*"),
            new Ban(
                    "these collections iterate in hash order, or in one that is salted for each run",
                    "java\\.util\\.(HashMap|HashSet|Hashtable|IdentityHashMap|WeakHashMap|concurrent\\.ConcurrentHashMap)\\..*",
                    "java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf)\\(.+\\)",
                    "java\\.util\\.stream\\.Collectors\\.(toSet|toUnmodifiable(Set|Map)|toConcurrentMap|groupingByConcurrent)\\(.*",
                    "java\\.util\\.stream\\.Collectors\\.(toMap|groupingBy)\\((?!.*Supplier).*"),
            new Ban(
                    "an identity hash differs between runs",
                    "java\\.lang\\.(System\\.identityHashCode|(Object|Enum)\\.hashCode)\\(.*"),
            new Ban(
                    "a simulation has no clock",
                    "java\\.lang\\.System\\.(nanoTime|currentTimeMillis)\\(\\)",
                    "java\\.time\\.(\\w+\\.now\\(|Clock\\.|InstantSource\\.).*",
                    "java\\.util\\.(Date|Calendar)\\..*"),
            new Ban(
                    "random numbers need a seed, and a generator whose sequence is specified",
                    "java\\.lang\\.(Strict)?Math\\.random\\(\\)",
                    "java\\.util\\.(Random|SplittableRandom)\\.<init>\\(\\)",
                    "java\\.util\\.(Collections\\.shuffle\\(java\\.util\\.List\\)|UUID\\.randomUUID\\(\\))",
                    "java\\.(util\\.concurrent\\.ThreadLocalRandom|security\\.SecureRandom)\\..*",
                    "java\\.util\\.random\\.\\w+\\.(getDefault|of|create)\\(.*",
                    ".*\\.next(Gaussian|Exponential)\\(.*"),
            new Ban(
                    "the default locale differs between machines",
                    "java\\.lang\\.String\\.(to(Lower|Upper)Case\\(\\)|formatted\\(.*|format\\(java\\.lang\\.String.*)",
                    "java\\.util\\.Locale\\.getDefault\\(.*",
                    "java\\.text\\..*"),
            new Ban(
                    "the machine must not shape the result",
                    "java\\.lang\\.(System\\.get(env|Propert(y|ies))|Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean)\\(.*",
                    "java\\.lang\\.Runtime\\..*",
                    ".*\\.parallel(Stream)?\\(\\)"));

    /** A compiler for the browser hands these to JavaScript, whose results are not specified. */
    static final ArchRule BORROWED_MATH = rule(
            "use Trig and Scalars",
            new Ban(
                    "only JVMs agree on these",
                    "java\\.lang\\.(StrictMath\\..*|Math\\.(toRadians|toDegrees|round|copySign)\\(.*)"));

    /** Whatever a host would not expect a physics engine to do behind its back. */
    static final ArchRule SIDE_EFFECTS = rule(
            "use no threads, files, reflection or logging",
            new Ban(
                    "threads belong to the executor",
                    "java\\.lang\\.Thread(Local|Group)?\\..*",
                    "java\\.util\\.(Timer|concurrent\\.(?!atomic\\.)\\w+)\\..*"),
            new Ban("no files or network", "java\\.(io|net|nio\\.(file|channels))\\..*"),
            new Ban(
                    "no reflection",
                    "java\\.lang\\.(reflect\\.|invoke\\.|ClassLoader\\.|Class\\.(forName|newInstance|get(Declared)?(Field|Method|Constructor))).*",
                    "(java\\.util\\.ServiceLoader|sun\\.misc)\\..*"),
            new Ban(
                    "no logging",
                    "java\\.lang\\.System\\.(out|err|getLogger\\(.*)",
                    "java\\.util\\.logging\\..*",
                    ".*\\.printStackTrace\\(.*"));

    private record Ban(String reason, Pattern targets) {
        Ban(String reason, String... targets) {
            this(reason, Pattern.compile(String.join("|", targets)));
        }
    }

    private Bans() {}

    private static ArchRule rule(String description, Ban... bans) {
        return classes().should(new ArchCondition<JavaClass>(description) {
            @Override
            public void check(JavaClass type, ConditionEvents events) {
                for (JavaAccess<?> access : type.getAccessesFromSelf()) {
                    List.of(bans).stream()
                            .filter(ban -> ban.targets()
                                    .matcher(access.getTarget().getFullName())
                                    .matches())
                            .forEach(ban -> events.add(SimpleConditionEvent.violated(
                                    access, access.getDescription() + ": " + ban.reason())));
                }
            }
        });
    }
}
