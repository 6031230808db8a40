import CSQLite
import CoreDatabase
import CoreDomain
import CoreFeature
import Foundation
import Testing

/// What a generator writes in place of a golden frame, which it cannot draw without a build.
private let unrecordedFrame = "The next test run records this frame.\n"

/// Compares text with `Fixtures/NAME.txt` in the test's target.
///
/// `Scripts/test --update-golden` writes the file instead. A file that a generator has left to be
/// recorded is written by the first run. A missing file always fails.
public func expectGolden(
    _ text: String,
    named name: String,
    at place: SourceLocation = #_sourceLocation
) throws {
    let file = fixture("\(name).txt", for: place)
    let actual = text + "\n"

    if ProcessInfo.processInfo.environment[AppName.variable("UPDATE_GOLDEN")] != nil {
        let folder = file.deletingLastPathComponent()
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try actual.write(to: file, atomically: true, encoding: .utf8)
    }

    try #require(
        FileManager.default.fileExists(atPath: file.path),
        "There is no golden frame \(name).txt. Record it with `Scripts/test --update-golden`.",
        sourceLocation: place
    )
    let golden = try String(contentsOf: file, encoding: .utf8)
    if golden == unrecordedFrame {
        try actual.write(to: file, atomically: true, encoding: .utf8)
        print("Recorded the golden frame \(name).txt. Look at it, and commit it.")
    } else if actual != golden {
        let message = "The frame differs from \(file.lastPathComponent). It is now:\n\(text)"
        Issue.record("\(message)", sourceLocation: place)
    }
}

extension TestApp {
    /// Starts on the database that `Fixtures/NAME.sql` makes. That file holds what a release
    /// stored, which every later one must open.
    public convenience init(
        _ type: Tested.Type,
        stored name: String,
        at place: SourceLocation = #_sourceLocation
    ) throws {
        try self.init(type)
        let script = try String(contentsOf: fixture("\(name).sql", for: place), encoding: .utf8)
        try runSQL(script, on: platform.database.path, at: place)
    }
}

/// Changes a database behind the app's back.
public func runSQL(
    _ script: String,
    on path: String,
    at place: SourceLocation = #_sourceLocation
) throws {
    var handle: OpaquePointer?
    sqlite3_open(path, &handle)
    defer { sqlite3_close(handle) }

    let code = sqlite3_exec(handle, script, nil, nil, nil)
    let message = String(cString: sqlite3_errmsg(handle))
    try #require(code == SQLITE_OK, "\(message)", sourceLocation: place)
}

/// A file in the `Fixtures` folder of the target that the calling test belongs to.
private func fixture(_ name: String, for place: SourceLocation) -> URL {
    var folder = URL(filePath: place.filePath).deletingLastPathComponent()
    while !folder.lastPathComponent.hasSuffix("Tests"), folder.path != "/" {
        folder.deleteLastPathComponent()
    }
    return folder.appending(path: "Fixtures/\(name)")
}
