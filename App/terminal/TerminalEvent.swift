import CoreUI

/// Something that reaches the full-screen shell from outside.
enum TerminalEvent {
    case keyPressed(Key, at: ContinuousClock.Instant)
    case signalReceived(Signal)

    /// Keys and signals as they arrive. The stream ends when the terminal goes away.
    static func stream() -> AsyncStream<TerminalEvent> {
        AsyncStream { continuation in
            Signals.captureForFullScreen { signal in
                continuation.yield(.signalReceived(signal))
            }
            BlockingWork.start {
                readKeys { continuation.yield($0) }
                continuation.finish()
            }
        }
    }

    private static func readKeys(emit: (TerminalEvent) -> Void) {
        var decoder = KeyDecoder()
        var arrival = ContinuousClock.now
        while true {
            let keys: [Key]
            switch Terminal.read(timeout: decoder.timeout) {
            case .bytes(let bytes):
                arrival = .now
                keys = decoder.decode(bytes)
            case .silence:
                keys = decoder.timeOut()
            case .closed:
                return
            }

            for key in keys {
                emit(.keyPressed(key, at: arrival))
            }
        }
    }
}
