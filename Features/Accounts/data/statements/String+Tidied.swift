extension String {
    /// A bank's text on one line, without its padding or control codes.
    var tidied: String {
        var last = UInt8(ascii: " ")
        let isTidy = utf8.allSatisfy { byte in
            defer { last = byte }
            // 0xC2 leads the no-break space and the upper control codes.
            return byte > 32 ? byte != 0x7F && byte != 0xC2 : byte == 32 && last != 32
        }
        guard !isTidy || last == 32, !isEmpty else { return self }
        return unicodeScalars.split { $0.value <= 32 || (0x7F...0xA0).contains($0.value) }.map(
            String.init
        )
        .joined(separator: " ")
    }
}
