import CoreDomain
import Testing

@testable import Movies

/// The contract of the port, which the fake must keep as well as the real `chafa` does.
struct ImageDecoderTests {
    enum Adapter {
        case fake, chafa

        static var installed: [Adapter] {
            InstalledPrograms().isInstalled("chafa") ? [.fake, .chafa] : [.fake]
        }

        func make() -> any ImageDecoder {
            self == .fake
                ? FakeImageDecoder()
                : ChafaImageDecoder(processes: InstalledPrograms(), usesColour: true)
        }
    }

    @Test(arguments: Adapter.installed)
    func keepsThePicturesShapeAndColours(adapter: Adapter) async throws {
        let bitmap = try await adapter.make().bitmap(from: SamplePoster.file).get()

        let top = try #require(bitmap.rows.first?.first)
        let bottom = try #require(bitmap.rows.last?.last)
        #expect(bitmap.width * 3 == bitmap.height * 2)
        #expect(top.red > 180 && top.blue < 60)
        #expect(bottom.blue > 180 && bottom.red < 60)
    }

    @Test(arguments: Adapter.installed)
    func refusesWhatIsNoImage(adapter: Adapter) async {
        #expect(await adapter.make().bitmap(from: Array("words".utf8)).failure != nil)
    }
}
