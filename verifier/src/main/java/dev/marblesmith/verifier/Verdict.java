package dev.marblesmith.verifier;

/** What a judge says of one case. */
public enum Verdict {
    /** Accepted. */
    AC,
    /** Wrong answer. */
    WA,
    /** Presentation error: the output is not in the form that the problem asks for. */
    PE,
    /** Time limit exceeded. */
    TLE,
    /** Memory limit exceeded. */
    MLE,
    /** Output limit exceeded. */
    OLE,
    /** Runtime error. */
    RE,
    /** Compile error. */
    CE
}
