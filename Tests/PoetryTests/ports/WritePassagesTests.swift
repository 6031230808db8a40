import CoreDomain
import TestSupport
import Testing

@testable import Poetry

/// The contract of `WritePassages`.
struct WritePassagesTests {
    @Test(arguments: [true, false], ExportFormat.allCases)
    func writesTheCreditAndTheNoteToANewFileOnly(isFake: Bool, format: ExportFormat) async throws {
        let writer: any WritePassages = isFake ? FakePassageWriter() : FilePassageWriter()
        let passages = [try Samples.passage()]
        let path = try TemporaryFolder().path("passages")

        let document = try await writer.write(passages, as: format, to: path).get()
        let second = await writer.write(passages, as: format, to: path)

        for text in ["The hedge is white,", "John Clare", "Song", "Blackthorn"] {
            #expect(document.contains(text))
        }
        #expect(second.failure != nil)
    }
}
