import CoreDomain
import Foundation

/// A poster that is red above and blue below.
enum SamplePoster {
    static let red = Bitmap.Colour(red: 208, green: 32, blue: 32)
    static let blue = Bitmap.Colour(red: 32, green: 32, blue: 208)

    /// A progressive JPEG of 32 by 48 pixels.
    static let file = Array(
        Data(base64Encoded: base64, options: .ignoreUnknownCharacters) ?? Data()
    )

    static let bitmap = Bitmap(
        rows: [red, blue].flatMap { colour in
            Array(repeating: Array(repeating: colour, count: 32), count: 24)
        }
    )

    private static let base64 = """
        /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAoHBwgHBgoICAgLCgoLDhgQDg0NDh0VFhEYIx8lJCIfIiEmKzcvJik0
        KSEiMEExNDk7Pj4+JS5ESUM8SDc9Pjv/2wBDAQoLCw4NDhwQEBw7KCIoOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7
        Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozv/wgARCAAwACADASIAAhEBAxEB/8QAFgABAQEAAAAAAAAAAAAAAAAA
        AAQF/8QAFwEBAQEBAAAAAAAAAAAAAAAAAAUEBv/aAAwDAQACEAMQAAABzhj6MAhV5dyEBYlAf//EABQQAQAAAAAA
        AAAAAAAAAAAAAED/2gAIAQEAAQUCR//EABcRAAMBAAAAAAAAAAAAAAAAABAVYgD/2gAIAQMBAT8BDGcxk//EABgR
        AAMBAQAAAAAAAAAAAAAAABAVYqEA/9oACAECAQE/AQsrOWVh/8QAFBABAAAAAAAAAAAAAAAAAAAAQP/aAAgBAQAG
        PwJH/8QAFBABAAAAAAAAAAAAAAAAAAAAQP/aAAgBAQABPyFH/9oADAMBAAIAAwAAABAAA4733//EABgRAAMBAQAA
        AAAAAAAAAAAAABAR4fAA/9oACAEDAQE/EBlzsuH/xAAXEQADAQAAAAAAAAAAAAAAAAAQ8PEA/9oACAECAQE/EA9Z
        6P8A/8QAFBABAAAAAAAAAAAAAAAAAAAAQP/aAAgBAQABPxBH/9k=
        """
}
