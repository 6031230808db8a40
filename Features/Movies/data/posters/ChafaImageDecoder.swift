import CoreDomain

/// Has the program `chafa` draw an image, and reads its drawing back as pixels.
///
/// TMDB's posters are progressive JPEG, which nothing in the toolchain decodes.
struct ChafaImageDecoder: ImageDecoder {
    private static let program = "chafa"
    /// Half blocks alone make each cell two square pixels. This size fills a high window.
    private static let arguments = [
        "--format", "symbols", "--symbols", "vhalf", "--colors", "full", "--size", "60x45", "-",
    ]

    let processes: any Processes
    let usesColour: Bool

    var isAvailable: Bool {
        usesColour && processes.isInstalled(Self.program)
    }

    func bitmap(from file: [UInt8]) async -> Result<Bitmap, MoviesError> {
        await .catching {
            let output = await processes.output(
                of: Self.program,
                arguments: Self.arguments,
                input: file
            )
            let drawing = String(decoding: try output.get(), as: UTF8.self)
            guard let bitmap = HalfBlockDrawing.bitmap(from: drawing) else {
                throw Fault("\(Self.program) drew no picture.", remedy: "Install a newer version.")
            }
            return bitmap
        }
    }
}
