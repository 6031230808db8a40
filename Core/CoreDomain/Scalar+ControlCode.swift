extension Unicode.Scalar {
    /// Whether a terminal would act on it, or it would change the direction of the text after it.
    package var isControlCode: Bool {
        switch self {
        case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}": true
        case "\u{2028}"..."\u{202E}", "\u{2066}"..."\u{2069}": true
        default: false
        }
    }
}
