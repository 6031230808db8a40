import CoreDomain
import Foundation
import Synchronization

/// The machine's clocks.
struct SystemTime: TimeSource {
    #if canImport(Darwin)
        private static let bootClock = CLOCK_MONOTONIC
        private static let boot: String? = {
            var (bytes, size) = ([UInt8](repeating: 0, count: 64), 64)
            guard sysctlbyname("kern.bootsessionuuid", &bytes, &size, nil, 0) == 0 else {
                return nil
            }
            return String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
        }()
    #else
        private static let bootClock = CLOCK_BOOTTIME
        private static let boot: String? = {
            let descriptor = open("/proc/sys/kernel/random/boot_id", O_RDONLY)
            defer { close(descriptor) }
            var bytes = [UInt8](repeating: 0, count: 36)
            return read(descriptor, &bytes, bytes.count) == bytes.count
                ? String(decoding: bytes, as: UTF8.self) : nil
        }()
    #endif

    /// Where the boot has no name, each process counts as a boot of its own, and the wall clock serves between them.
    private static let bootName = boot ?? UUID().uuidString

    var now: Moment {
        Moment(
            wall: Timestamp(milliseconds: Self.milliseconds(CLOCK_REALTIME)),
            boot: Self.bootName,
            uptime: .milliseconds(Self.milliseconds(Self.bootClock))
        )
    }

    func zoneOffset(at timestamp: Timestamp) -> Duration {
        var (seconds, parts) = (time_t(timestamp.milliseconds / 1000), tm())
        localtime_r(&seconds, &parts)
        return .seconds(parts.tm_gmtoff)
    }

    func sleep(for duration: Duration) async -> Bool {
        do { try await Task.sleep(for: duration) } catch { return false }
        return true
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
            continuation.onTermination = { _ in timer.withLock { $0.cancel() } }
        }
    }

    private static func milliseconds(_ clock: clockid_t) -> Int {
        var time = timespec()
        clock_gettime(clock, &time)
        return time.tv_sec * 1000 + time.tv_nsec / 1_000_000
    }
}
