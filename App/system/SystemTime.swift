import CoreDomain
import Foundation
import Synchronization

/// The machine's clocks.
struct SystemTime: TimeSource {
    var now: Moment {
        Moment(
            wall: Timestamp(milliseconds: Self.milliseconds(on: CLOCK_REALTIME)),
            boot: Boot.name,
            uptime: .milliseconds(Self.milliseconds(on: Boot.clock))
        )
    }

    func zoneOffset(at timestamp: Timestamp) -> Duration {
        var seconds = time_t(timestamp.milliseconds / 1000)
        var localTime = tm()
        localtime_r(&seconds, &localTime)
        return .seconds(localTime.tm_gmtoff)
    }

    func sleep(for duration: Duration) async -> Bool {
        do {
            try await Task.sleep(for: duration)
            return true
        } catch {
            // The task was cancelled.
            return false
        }
    }

    /// One repeating timer wakes fewer threads than a sleep for each tick.
    func ticks(every interval: Duration) -> AsyncStream<Moment> {
        AsyncStream(bufferingPolicy: .bufferingNewest(1)) { continuation in
            let timer = Mutex(DispatchSource.makeTimerSource(queue: .main))
            timer.withLock { timer in
                timer.schedule(deadline: .now(), repeating: .milliseconds(interval.milliseconds))
                timer.setEventHandler { continuation.yield(now) }
                timer.activate()
            }
            continuation.onTermination = { _ in
                timer.withLock { $0.cancel() }
            }
        }
    }

    private static func milliseconds(on clock: clockid_t) -> Int {
        var time = timespec()
        clock_gettime(clock, &time)
        return time.tv_sec * 1000 + time.tv_nsec / 1_000_000
    }
}
