import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.parquet.hadoop.metadata.BlockMetaData;

class RowGroups {
  static boolean belongsTo(BlockMetaData group, FileSplit split) {
    long start = group.getStartingPos();
    long splitEnd = split.getStart() + split.getLength();
    long middle = start + group.getCompressedSize() / 2;
    return middle >= split.getStart() && middle < splitEnd;
  }
}
