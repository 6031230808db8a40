import CoreUI
import Foundation

/// Something that reaches the full-screen shell from outside.
enum TerminalEvent {
    case key(Key)
    case resized, suspend, resumed
    case terminated(by: Int32)

    /// Keys and signals, from a thread that sleeps until there is one. The stream ends when the terminal goes away.
    static func stream() -> AsyncStream<TerminalEvent> {
        let signals = Signals.capture()
        return AsyncStream { continuation in
            Thread.detachNewThread {
                listen(signals: signals) { continuation.yield($0) }
                continuation.finish()
            }
        }
    }

    private static func listen(signals: Int32, emit: (TerminalEvent) -> Void) {
        var decoder = KeyDecoder()
        var sources = [STDIN_FILENO, signals].map {
            pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
        }
        var buffer = [UInt8](repeating: 0, count: 4096)
        while true {
            let ready = poll(&sources, 2, decoder.patience ?? -1)
            if ready == 0 { for key in decoder.timeOut() { emit(.key(key)) } }
            guard ready > 0 else { continue }
            if sources[1].revents != 0, read(signals, &buffer, 1) == 1 {
                emit(TerminalEvent(signal: Int32(buffer[0])))
            }
            guard sources[0].revents != 0 else { continue }
            let count = read(STDIN_FILENO, &buffer, buffer.count)
            guard count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN)) else { return }
            for key in decoder.decode(buffer.prefix(max(0, count))) { emit(.key(key)) }
        }
    }

    private init(signal: Int32) {
        switch signal {
        case SIGWINCH: self = .resized
        case SIGTSTP: self = .suspend
        case SIGCONT: self = .resumed
        default: self = .terminated(by: signal)
        }
    }
}
