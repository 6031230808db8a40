/// The bytes that the readers look for. They compare bytes because they see every cell of a file.
enum ASCII {
    static let lineFeed = UInt8(ascii: "\n")
    static let escape: UInt8 = 0x1B
    static let space = UInt8(ascii: " ")
    static let quote = UInt8(ascii: "\"")
    static let ampersand = UInt8(ascii: "&")
    static let comma = UInt8(ascii: ",")
    static let minus = UInt8(ascii: "-")
    static let point = UInt8(ascii: ".")
    static let slash = UInt8(ascii: "/")
    static let zero = UInt8(ascii: "0")
    static let semicolon = UInt8(ascii: ";")
    static let lessThan = UInt8(ascii: "<")
    static let greaterThan = UInt8(ascii: ">")
    static let delete: UInt8 = 0x7F
}

extension UInt8 {
    var isASCII: Bool { self <= ASCII.delete }
    var isDigit: Bool { self >= ASCII.zero && self <= UInt8(ascii: "9") }
    var isLetter: Bool { lowercased >= UInt8(ascii: "a") && lowercased <= UInt8(ascii: "z") }
    var isSpaceOrControl: Bool { self <= ASCII.space }
    var isPointOrComma: Bool { self == ASCII.point || self == ASCII.comma }

    /// The small form of a letter. The two cases of an ASCII letter differ in one bit.
    var lowercased: UInt8 { self | 0b10_0000 }
}
