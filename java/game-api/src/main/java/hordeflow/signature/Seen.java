package hordeflow.signature;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** This member's declaration was read in its type's {@link Source}. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.CONSTRUCTOR, ElementType.FIELD, ElementType.METHOD})
public @interface Seen {
    /** Its line there, or 0 if only the file was recorded. */
    int line() default 0;
}
