import Foundation

/// Carries signals out of their handler, where almost nothing is safe to do, to ordinary code.
enum SignalPipe {
    private struct Ends {
        let reading: Int32
        let writing: Int32
    }

    private static let ends: Ends = {
        var descriptors: [Int32] = [-1, -1]
        pipe(&descriptors)
        for descriptor in descriptors {
            _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        }
        return Ends(reading: descriptors[0], writing: descriptors[1])
    }()

    /// Calls `receive` on a thread of its own with each signal that `forward` names. Call it
    /// once, before `forward`.
    static func listen(_ receive: @escaping @Sendable (Int32) -> Void) {
        let readingEnd = ends.reading
        BlockingWork.start {
            var number: UInt8 = 0
            while read(readingEnd, &number, 1) == 1 {
                receive(Int32(number))
            }
        }
    }

    static func forward(_ numbers: [Int32]) {
        SignalHandlers.install(for: numbers) { number in
            // The code that was interrupted may be about to read `errno`.
            let interruptedError = errno
            var byte = UInt8(truncatingIfNeeded: number)
            _ = write(SignalPipe.ends.writing, &byte, 1)
            errno = interruptedError
        }
    }
}
