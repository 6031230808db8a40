import CoreDomain
import Foundation

extension Terminal {
    /// The outcome of waiting for the user to type.
    enum Input {
        /// It is empty if the wait was only interrupted.
        case bytes([UInt8])
        case silence
        case closed
    }

    /// A terminal hands over no more than this at once.
    private static let readSize = 4096

    /// Whoever holds this may read from the terminal.
    private static let turnToRead = DispatchSemaphore(value: 1)

    /// Leaves what is typed to another program, until `resumeReading`.
    static func pauseReading() {
        turnToRead.wait()
    }

    static func resumeReading() {
        turnToRead.signal()
    }

    /// Waits for bytes, without end if `timeout` is `nil`.
    static func read(timeout: Duration?) -> Input {
        let readyCount = waitForInput(timeout: timeout)
        guard readyCount != 0 else { return .silence }
        guard readyCount > 0 else { return inputAfterError() }

        turnToRead.wait()
        defer { turnToRead.signal() }
        // Another program may have had the terminal meanwhile, and taken the bytes.
        guard waitForInput(timeout: .zero) > 0 else { return .bytes([]) }

        var buffer = [UInt8](repeating: 0, count: readSize)
        let count = Foundation.read(STDIN_FILENO, &buffer, buffer.count)
        guard count != 0 else { return .closed }
        guard count > 0 else { return inputAfterError() }
        return .bytes(Array(buffer.prefix(count)))
    }

    private static func inputAfterError() -> Input {
        errno == EINTR || errno == EAGAIN ? .bytes([]) : .closed
    }

    /// It uses `select`, because on macOS `poll` does not work on `/dev/tty`.
    private static func waitForInput(timeout: Duration?) -> Int32 {
        // Swift cannot import `FD_SET`. Standard input is descriptor 0, the set's lowest bit.
        var descriptors = fd_set()
        withUnsafeMutableBytes(of: &descriptors) { bits in bits[0] = 1 }
        let descriptorCount = STDIN_FILENO + 1

        guard let milliseconds = timeout?.milliseconds else {
            return select(descriptorCount, &descriptors, nil, nil, nil)
        }
        var limit = timeval(
            tv_sec: milliseconds / 1000,
            tv_usec: suseconds_t(milliseconds % 1000 * 1000)
        )
        return select(descriptorCount, &descriptors, nil, nil, &limit)
    }
}
