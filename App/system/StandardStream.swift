import CoreDomain
import CorePresentation
import Foundation

/// Standard output or standard error, unbuffered.
struct StandardStream {
    static let output = StandardStream(descriptor: STDOUT_FILENO)
    static let error = StandardStream(descriptor: STDERR_FILENO)

    /// How long to let a slow reader catch up when the stream is set not to block.
    private static let retryMicroseconds: useconds_t = 1000

    let descriptor: Int32

    var isTerminal: Bool { isatty(descriptor) == 1 }

    /// Writes a message to standard error. If that fails there is nowhere left to say so.
    static func tell(_ message: String) {
        error.put(message.printable(keepingLayout: true) + "\n")
    }

    /// Writes a message to standard error, after the app's name.
    static func tellAsApp(_ message: String) {
        error.put(appLine(message))
    }

    /// The line that `tellAsApp` writes.
    static func appLine(_ message: String) -> String {
        "\(AppName.command): \(message.printable(keepingLayout: true))\n"
    }

    /// Writes the text, if there is any, with a line feed at its end. Returns `false` if the
    /// reader has left, as `head` does.
    @discardableResult
    func write(line text: String) throws(Fault) -> Bool {
        guard !text.isEmpty else { return true }

        let endsLine = text.utf8.last == UInt8(ascii: "\n")
        guard let errorNumber = put(endsLine ? text : text + "\n") else { return true }
        guard errorNumber != EPIPE else { return false }

        let reason = String(cString: strerror(errorNumber)).lowercased()
        throw Fault(
            "The output could not be written: \(reason).",
            remedy: "Send it to a place that has room."
        )
    }

    /// Writes all of the text, and returns the error number if it cannot.
    @discardableResult
    func put(_ text: String) -> Int32? {
        var text = text
        return text.withUTF8 { bytes in
            guard let start = bytes.baseAddress else { return nil }

            var offset = 0
            while offset < bytes.count {
                let count = Foundation.write(descriptor, start + offset, bytes.count - offset)
                if count >= 0 {
                    offset += count
                } else if errno == EINTR || errno == EAGAIN {
                    usleep(Self.retryMicroseconds)
                } else {
                    return errno
                }
            }
            return nil
        }
    }
}
