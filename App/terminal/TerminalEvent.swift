/// Something that reaches the full-screen shell from outside.
enum TerminalEvent {
    case inputReceived(TerminalInput, at: ContinuousClock.Instant)
    case signalReceived(Signal)

    /// Input and signals as they arrive. The stream ends when the terminal goes away.
    static func stream() -> AsyncStream<TerminalEvent> {
        AsyncStream { continuation in
            Signals.captureForFullScreen { signal in
                continuation.yield(.signalReceived(signal))
            }
            BlockingWork.start {
                readInput { continuation.yield($0) }
                continuation.finish()
            }
        }
    }

    private static func readInput(emit: (TerminalEvent) -> Void) {
        var decoder = KeyDecoder()
        var arrival = ContinuousClock.now
        while true {
            let inputs: [TerminalInput]
            switch Terminal.read(timeout: decoder.timeout) {
            case .bytes(let bytes):
                arrival = .now
                inputs = decoder.decode(bytes)
            case .silence:
                inputs = decoder.timeOut()
            case .closed:
                return
            }

            for input in inputs {
                emit(.inputReceived(input, at: arrival))
            }
        }
    }
}
