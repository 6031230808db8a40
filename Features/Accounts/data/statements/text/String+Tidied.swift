extension String {
    /// From the delete code, through the upper control codes, to the no-break space.
    private static let upperBlanks: ClosedRange<UInt32> = 0x7F...0xA0
    /// In UTF-8, the upper control codes and the no-break space start with this byte.
    private static let upperBlankLeadByte: UInt8 = 0xC2

    /// A bank's text on one line, without its padding or control codes.
    ///
    ///     "BAKERY    12\tLEEDS ".tidied  // "BAKERY 12 LEEDS"
    var tidied: String {
        var text = self
        guard !isEmpty, text.withUTF8(Self.mayNeedTidying) else { return self }

        let words = unicodeScalars.split { scalar in
            scalar <= " " || Self.upperBlanks.contains(scalar.value)
        }
        return words.map(String.init).joined(separator: " ")
    }

    /// Most text is tidy already, and one look at its bytes saves making a copy.
    private static func mayNeedTidying(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        var previous = ASCII.space
        for byte in bytes {
            let isControl = byte < ASCII.space || byte == ASCII.delete
            let isExtraSpace = byte == ASCII.space && previous == ASCII.space
            if isControl || isExtraSpace || byte == upperBlankLeadByte {
                return true
            }
            previous = byte
        }
        return previous == ASCII.space
    }
}
