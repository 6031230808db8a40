import CoreDomain

/// Emits each countdown as it runs out, whichever process started it.
struct WatchCountdownsUseCase: Sendable {
    let list: ListStopwatchesUseCase
    let time: any TimeSource

    func execute() -> AsyncStream<Result<Reading, StopwatchError>> {
        .producing { emit in
            var alreadyDone: [Stopwatch]?
            var pause: Duration
            repeat {
                let readings: [Reading]
                switch await list.execute() {
                case .success(let all): readings = all
                case .failure(let error): return emit(.failure(error))
                }
                let done = readings.filter(\.isDone)
                for reading in done where alreadyDone?.contains(reading.stopwatch) == false {
                    emit(.success(reading))
                }
                alreadyDone = done.map(\.stopwatch)
                pause = readings.filter { $0.status == .running }.compactMap(\.remaining).reduce(
                    .seconds(1),
                    min
                )
            } while await time.sleep(for: pause)
        }
    }
}
