import java.io.Serializable;

record Scan(int hour, String status) implements Serializable {}
