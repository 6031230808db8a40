import CoreDomain
import CorePresentation
import Foundation

/// Standard output or standard error, unbuffered.
struct StandardStream {
    static let output = StandardStream(descriptor: STDOUT_FILENO)
    static let error = StandardStream(descriptor: STDERR_FILENO)

    let descriptor: Int32

    /// Writes a message to standard error. If that fails there is nowhere left to say so.
    static func tell(_ message: String) { error.put(message.printable(keepingLayout: true) + "\n") }

    /// Writes the text, if there is any, with one line feed at its end. Returns `false` if the reader has left.
    @discardableResult
    func write(line text: String) throws(Fault) -> Bool {
        guard let last = text.utf8.last, let code = put(last == 10 ? text : text + "\n") else {
            return true
        }
        if code == EPIPE { return false }
        throw Fault(
            "The output could not be written: \(String(cString: strerror(code)).lowercased()).",
            remedy: "Send it to a place that has room."
        )
    }

    /// Writes all of the text, and returns the error number if it cannot.
    @discardableResult
    func put(_ text: String) -> Int32? {
        var text = text
        return text.withUTF8 { bytes in
            var rest = bytes[...]
            while !rest.isEmpty {
                let count = Foundation.write(
                    descriptor,
                    UnsafeBufferPointer(rebasing: rest).baseAddress,
                    rest.count
                )
                if count < 0, errno != EINTR, errno != EAGAIN { return errno }
                if count < 0 { usleep(1000) }
                rest = rest.dropFirst(max(0, count))
            }
            return nil
        }
    }
}
