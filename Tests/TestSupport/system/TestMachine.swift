import Foundation

/// What tests of the executable need to know about the machine that they run on.
package enum TestMachine {
    /// A class by which to find the bundle that holds the tests.
    private final class BundleMarker {}

    /// The folder into which the executable and the tests were built.
    package static var productsFolder: URL {
        #if canImport(Darwin)
            // The main bundle there is SwiftPM's test helper.
            Bundle(for: BundleMarker.self).bundleURL.deletingLastPathComponent()
        #else
            Bundle.main.bundleURL
        #endif
    }

    /// Whether `LD_PRELOAD` can replace a function of a system library.
    package static var canPreloadLibraries: Bool {
        #if canImport(Darwin)
            false
        #else
            true
        #endif
    }

    /// A command that runs the rest of its arguments bound by file permissions, even for root.
    package static var obeyingPermissions: [String] {
        guard getuid() == 0 else { return [] }
        return ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    }
}
