import CSQLite
import CoreDatabase
import CoreFeature
import Foundation
import Testing

/// Compares text with `Fixtures/NAME.txt` in the test's target. `Scripts/test --update-golden` rewrites the file.
package func expectGolden(
    _ text: String,
    named name: String,
    at place: SourceLocation = #_sourceLocation
) throws {
    let file = fixture("\(name).txt", for: place)
    if ProcessInfo.processInfo.environment["SATCHEL_UPDATE_GOLDEN"] != nil {
        try (text + "\n").write(to: file, atomically: true, encoding: .utf8)
    }
    let isSame = try String(contentsOf: file, encoding: .utf8) == text + "\n"
    #expect(
        isSame,
        "The frame differs from \(file.lastPathComponent):\n\(text)",
        sourceLocation: place
    )
}

extension TestApp {
    /// Starts on the database that `Fixtures/NAME.sql` makes: what a release stored, which later ones must open.
    package convenience init(
        _ type: Tested.Type,
        stored name: String,
        at place: SourceLocation = #_sourceLocation
    )
        throws
    {
        try self.init(type)
        let script = try String(contentsOf: fixture("\(name).sql", for: place), encoding: .utf8)
        try runSQL(script, on: platform.database.path, at: place)
    }
}

/// Changes a database behind the program's back.
package func runSQL(_ script: String, on path: String, at place: SourceLocation = #_sourceLocation)
    throws
{
    var handle: OpaquePointer?
    sqlite3_open(path, &handle)
    defer { sqlite3_close(handle) }
    let code = sqlite3_exec(handle, script, nil, nil, nil)
    try #require(
        code == SQLITE_OK,
        "\(String(cString: sqlite3_errmsg(handle)))",
        sourceLocation: place
    )
}

private func fixture(_ name: String, for place: SourceLocation) -> URL {
    var folder = URL(filePath: place.filePath).deletingLastPathComponent()
    while !folder.lastPathComponent.hasSuffix("Tests"), folder.path != "/" {
        folder.deleteLastPathComponent()
    }
    return folder.appending(path: "Fixtures/\(name)")
}
