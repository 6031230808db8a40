import CoreDomain
import Foundation

/// The library that URLSession is made of on Linux.
///
/// Loading it and the thirty libraries that it needs takes longer than a short command does. So
/// `Scripts/install` links the app in such a way that it is loaded by the first request, and the
/// app also starts where it is missing.
package enum LibCurl {
    #if os(Linux)
        /// Whether requests can be made. Asking loads the library.
        package static let isInstalled = dlopen("libcurl.so.4", RTLD_NOW) != nil
    #else
        /// Apple's URLSession does without the library.
        package static let isInstalled = true
    #endif

    /// What the user can do where it is missing.
    package static let remedy = "Install it (Debian: apt-get install libcurl4)."
}
