import CoreDomain

/// Waits until a countdown has run out, through any pause. It fails if the countdown is reset meanwhile.
struct AwaitCountdownUseCase: Sendable {
    let read: ReadStopwatchUseCase
    let time: any TimeSource

    func execute(_ name: StopwatchName, meanwhile: (Reading) -> Void) async -> Result<
        Reading, StopwatchError
    > {
        await .catching {
            while true {
                let reading = try await read.execute(name).get()
                guard let remaining = reading.remaining else {
                    throw StopwatchError.countdownWasReset(name)
                }
                if reading.isDone { return reading }
                meanwhile(reading)
                let pause =
                    reading.status == .running
                    ? min(remaining, .milliseconds(250)) : .milliseconds(250)
                guard await time.sleep(for: pause) else { throw CancellationError() }
            }
        }
    }
}
