import Foundation

extension UInt8 {
    static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
    static var escape: UInt8 { 0x1B }
    static var space: UInt8 { UInt8(ascii: " ") }
    static var quote: UInt8 { UInt8(ascii: "\"") }
    static var comma: UInt8 { UInt8(ascii: ",") }
    static var equalsSign: UInt8 { UInt8(ascii: "=") }
    static var backslash: UInt8 { UInt8(ascii: "\\") }
    static var openingBrace: UInt8 { UInt8(ascii: "{") }
    static var closingBrace: UInt8 { UInt8(ascii: "}") }

    /// Whether this is a space or one of the control codes below it, such as a tab or a line feed.
    /// An escape is not blank: it starts a colour code, which can be removed only as a whole.
    var isBlank: Bool { self <= .space && self != .escape }
}

extension Int {
    /// The megabyte in which limits are stated to the user.
    static var bytesPerMegabyte: Int { 1_000_000 }
}

extension [UInt8] {
    /// `firstIndex(of:)` at the speed of `memchr`, which matters on a gigabyte.
    func position(of byte: UInt8, from start: Int = 0) -> Int? {
        withUnsafeBytes { buffer in
            guard let base = buffer.baseAddress,
                let found = memchr(base + start, Int32(byte), count - start)
            else { return nil }

            return UnsafeRawPointer(found) - base
        }
    }
}
