import CoreFiles
import TestSupport
import Testing

struct PathCompletionTests {
    @Test func ignoresCaseMarksFoldersAndHidesDotFiles() throws {
        let folder = try TemporaryFolder()
        for name in ["Docs/a.txt", "done.csv", ".dotfile"] {
            try folder.write(name, "text")
        }
        let visiblePaths = [folder.path("Docs/"), folder.path("done.csv")]

        #expect(folder.path("do").pathCompletions == visiblePaths)
        #expect(folder.path("").pathCompletions == visiblePaths)
        #expect(folder.path(".d").pathCompletions == [folder.path(".dotfile")])
    }

    @Test func offersEveryFileOfALargeFolder() throws {
        let folder = try TemporaryFolder()
        for number in 1...250 {
            try folder.write("statement-\(number).csv", "")
        }

        #expect(folder.path("statement").pathCompletions.count == 250)
    }
}
