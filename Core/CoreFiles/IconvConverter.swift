import Foundation

/// One direction of an `iconv` conversion. A lock lets any thread use it.
final class IconvConverter: @unchecked Sendable {
    /// A byte seldom grows to more than this many. When it does, `iconv` is called again.
    private static let usualGrowth = 4
    /// Leaves room for a byte order mark or a shift sequence, however short the input is.
    private static let spareBytes = 16

    private let descriptor: iconv_t
    private let lock = NSLock()

    /// Fails when the system does not know one of the encodings.
    init?(from source: String, to target: String) {
        guard let descriptor = iconv_open(target, source), Int(bitPattern: descriptor) != -1 else {
            return nil
        }
        self.descriptor = descriptor
    }

    deinit {
        iconv_close(descriptor)
    }

    /// The converted bytes, or `nil` if some of the input cannot be converted.
    func convert(_ input: [UInt8]) -> [UInt8]? {
        var output: [UInt8] = []
        let convertedCount = convert(input[...], appendingTo: &output)
        return convertedCount == input.count ? output : nil
    }

    /// Converts up to the first byte that cannot be converted, and returns how many bytes it took.
    func convert(_ input: ArraySlice<UInt8>, appendingTo output: inout [UInt8]) -> Int {
        lock.lock()
        defer { lock.unlock() }

        let capacity = input.count * Self.usualGrowth + Self.spareBytes
        let buffer = UnsafeMutableBufferPointer<CChar>.allocate(capacity: capacity)
        defer { buffer.deallocate() }

        return input.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            var next = UnsafeMutablePointer(mutating: start)
            var remaining = bytes.count
            var needsMoreRoom = true
            while needsMoreRoom {
                needsMoreRoom = step(&next, &remaining, through: buffer, appendingTo: &output)
            }

            // A call without input writes any character that was held back, and resets the state.
            _ = step(nil, nil, through: buffer, appendingTo: &output)
            return bytes.count - remaining
        }
    }

    /// Calls `iconv` once, and returns whether it stopped only because `buffer` was full.
    private func step(
        _ next: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?,
        _ remaining: UnsafeMutablePointer<Int>?,
        through buffer: UnsafeMutableBufferPointer<CChar>,
        appendingTo output: inout [UInt8]
    ) -> Bool {
        var end = buffer.baseAddress
        var room = buffer.count
        let isFull = iconv(descriptor, next, remaining, &end, &room) == -1 && errno == E2BIG
        output += UnsafeRawBufferPointer(start: buffer.baseAddress, count: buffer.count - room)
        return isFull
    }
}
