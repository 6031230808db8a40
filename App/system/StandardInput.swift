import Foundation

/// Standard input, by line.
enum StandardInput {
    private static let longestLine = 100_000

    /// The next line, or `nil` at the end. It waits on a thread of its own, so that screens go on loading.
    static func line(isHidden: Bool) async -> String? {
        await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                continuation.resume(returning: isHidden ? hiddenLine() : line())
            }
        }
    }

    /// The next line, which a terminal does not show as it is typed.
    static func hiddenLine(prompt: String = "") -> String? {
        guard isatty(STDIN_FILENO) == 1 else { return line() }
        Terminal.hideInput()
        Signals.protectHiddenInput()
        StandardStream.error.put(prompt)
        defer {
            Terminal.restoreInput()
            Signals.release()
        }
        return line()
    }

    /// Input that never ends a line counts as ended, so that it cannot fill the memory.
    private static func line() -> String? {
        var bytes: [UInt8] = []
        while bytes.count < longestLine {
            let next = getchar()
            if next == EOF, bytes.isEmpty { return nil }
            if next == EOF || next == 10 {
                return String(decoding: bytes.filter { $0 != 13 }, as: UTF8.self)
            }
            bytes.append(UInt8(truncatingIfNeeded: next))
        }
        return nil
    }
}
