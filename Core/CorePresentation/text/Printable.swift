import CoreDomain

extension String {
    /// The text made safe for a terminal: a control code becomes `�`.
    ///
    /// Line feeds and tabs become spaces, unless `keepingLayout` is set.
    package func printable(keepingLayout: Bool = false) -> String {
        guard mayHoldControlCode(allowingLineFeeds: keepingLayout) else { return self }

        var result = ""
        for scalar in unicodeScalars where scalar != "\r" {
            result.unicodeScalars.append(scalar.printable(keepingLayout: keepingLayout))
        }
        return result
    }

    /// A quick look at the bytes, which spares most text from being copied.
    private func mayHoldControlCode(allowingLineFeeds: Bool) -> Bool {
        utf8.contains { byte in
            switch byte {
            case UInt8(ascii: "\n"): !allowingLineFeeds
            case ..<0x20, 0x7F: true
            // In UTF-8, the control codes beyond ASCII start with one of these bytes.
            case 0xC2, 0xE2: true
            default: false
            }
        }
    }
}

extension Unicode.Scalar {
    fileprivate func printable(keepingLayout: Bool) -> Unicode.Scalar {
        switch self {
        case "\n", "\t": keepingLayout ? self : " "
        case "\u{2028}", "\u{2029}": " "
        default: isControlCode ? "\u{FFFD}" : self
        }
    }
}
