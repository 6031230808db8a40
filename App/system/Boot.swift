import Foundation

/// The machine's present run, from when it was last started.
enum Boot {
    /// A boot's name is a UUID, which has this many characters.
    private static let nameLength = 36

    /// Where the system has no name for it, each process counts as a boot of its own, and the
    /// wall clock serves between them.
    static let name = readName() ?? UUID().uuidString

    #if canImport(Darwin)
        /// The clock that counts from the boot, and goes on while the machine sleeps.
        static let clock = CLOCK_MONOTONIC

        private static func readName() -> String? {
            var sizeWithTerminator = nameLength + 1
            var bytes = [UInt8](repeating: 0, count: sizeWithTerminator)
            let result = sysctlbyname("kern.bootsessionuuid", &bytes, &sizeWithTerminator, nil, 0)
            guard result == 0 else { return nil }
            return String(decoding: bytes.prefix(nameLength), as: UTF8.self)
        }
    #else
        /// The clock that counts from the boot, and goes on while the machine sleeps.
        static let clock = CLOCK_BOOTTIME

        private static func readName() -> String? {
            let descriptor = open("/proc/sys/kernel/random/boot_id", O_RDONLY)
            guard descriptor >= 0 else { return nil }
            defer { close(descriptor) }

            var bytes = [UInt8](repeating: 0, count: nameLength)
            guard read(descriptor, &bytes, nameLength) == nameLength else { return nil }
            return String(decoding: bytes, as: UTF8.self)
        }
    #endif
}
